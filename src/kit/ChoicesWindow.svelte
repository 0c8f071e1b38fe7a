<script lang="ts" generics="T extends SessionTypes">
  import type { Component } from 'svelte';
  import { ChoicesDialogue } from '../wimp';
  import type { FieldsProps, SessionTypes } from './game-definition';

  interface Props extends FieldsProps<T> {
    fields: Component<FieldsProps<T>>;
    onapply: () => void;
  }

  const { session, draft, fields: Fields, onapply }: Props = $props();
</script>

<ChoicesDialogue {draft} {onapply}><Fields {session} {draft} /></ChoicesDialogue>
