<script lang="ts">
  import { Dialogue, Option, WritableField } from '../../../src/wimp';
</script>

<Dialogue buttons={[{ label: 'OK', help: '' }]}>
  <WritableField label="Human" help="" value="" />
  <Option label="Editable" help="" checked />
  <WritableField label="Computer" help="" value="" />
</Dialogue>
