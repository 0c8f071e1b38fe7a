<!-- Picks the language of the Words set. Picking the desktop's own goes back to following it. -->
<script lang="ts">
  import { ownNameOf } from '../../../../lib/language-names';
  import { t } from '../../../../lib/words';
  import { offeredLanguages } from '../../../../platform/languages';
  import { RadioField } from '../../../../wimp';
  import { wordLanguageFor } from '../../store/word-cards';

  let { value = $bindable(), caption }: { value: string; caption?: string } = $props();
  const options = offeredLanguages.map((tag) => ({ value: tag, label: ownNameOf(tag) }));
</script>

<RadioField
  label={t('Language of the words')}
  {caption}
  help={t('Click to pick the language of the word cards. The rest of the desktop keeps its own.')}
  {options}
  bind:value={() => wordLanguageFor(value), (tag) => (value = tag === wordLanguageFor() ? '' : tag)}
/>
