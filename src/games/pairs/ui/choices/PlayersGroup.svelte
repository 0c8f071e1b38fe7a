<script lang="ts">
  import { t } from '../../../../lib/words';
  import { BumpField, Group, NumberField, RadioField } from '../../../../wimp';
  import { pairsChoices, type PairsDraft } from '../../store/choices';
  import { adaptiveLevel } from '../../store/past-results';
  import NameField from './NameField.svelte';
  import { opponents, rivals, shownForgetfulness, whyForgetfulnessIsShaded } from './players';

  const { draft }: { draft: PairsDraft } = $props();
  const { forgetfulness, people } = pairsChoices;

  const values = $derived(draft.values);
  const hasComputer = $derived(values.against === 'computer');
</script>

<Group title={t('Players')}>
  <NameField
    seat="first"
    caption={hasComputer ? t('Human') : t('First', {}, 'player')}
    {draft}
    choice="firstName"
    bind:editable={values.firstEditable}
  />
  <NameField
    seat="second"
    caption={hasComputer ? t('Computer') : t('Second', {}, 'player')}
    shaded={values.against === 'nobody' ? t('You are playing alone.') : undefined}
    {draft}
    choice={values.against === 'person' ? 'secondName' : 'computerName'}
    bind:editable={values.secondEditable}
  />
  <RadioField
    label={t('Play against')}
    help={t('Who takes the second turn.')}
    options={rivals()}
    bind:value={values.against}
  />
  {#if values.against === 'person'}
    <BumpField
      label={t('People')}
      help={t('How many people take turns. Pick a game, on the menu, sets their faces and names.')}
      min={people.min}
      max={people.max}
      bind:value={values.people}
    />
  {/if}
  <RadioField
    label={t('Opponent')}
    help={t('How the computer plays.')}
    shaded={hasComputer ? undefined : t('The computer is not playing.')}
    options={opponents()}
    bind:value={values.opponent}
  />
  <NumberField
    label={t('Forgetfulness')}
    help={t(
      'The chance that the computer forgets each card it knows, whenever play passes to it. At 0% it never forgets, and at 100% it plays at random.',
    )}
    shaded={whyForgetfulnessIsShaded(values)}
    unit="%"
    slider
    min={forgetfulness.min}
    max={forgetfulness.max}
    bind:value={
      () => shownForgetfulness(values, adaptiveLevel()),
      (level) => whyForgetfulnessIsShaded(values) ?? (values.forgetfulness = level)
    }
  />
</Group>
