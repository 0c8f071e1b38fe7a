<script lang="ts">
  import { t } from '../../../../lib/words';
  import { BumpField, Group, NumberField, RadioField } from '../../../../wimp';
  import { loadAdaptiveLevel } from '../../store/adaptive-level';
  import { pairsChoices, type PairsDraft } from '../../store/choices';
  import { facing } from '../../store/chosen-players';
  import NameField from './NameField.svelte';
  import { opponents, rivals, shownForgetfulness, whyForgetfulnessIsShaded } from './players';

  const { draft }: { draft: PairsDraft } = $props();
  const { forgetfulness, people } = pairsChoices;

  const values = $derived(draft.values);
  const hasComputer = $derived(values.against === 'computer');
  const isAdaptive = $derived(hasComputer && values.opponent === 'adaptive');

  let adaptiveLevel = $state(0);

  $effect(() => {
    if (isAdaptive) void loadAdaptiveLevel().then((level) => (adaptiveLevel = level));
  });
</script>

<Group title={t('Players')}>
  <NameField
    seat="first"
    caption={hasComputer ? t('Human') : t('First', {}, 'player')}
    bind:name={values.firstName}
    bind:editable={values.firstEditable}
  />
  <NameField
    seat="second"
    caption={hasComputer ? t('Computer') : t('Second', {}, 'player')}
    shaded={values.against === 'nobody' ? t('You are playing alone.') : undefined}
    bind:name={values.secondName}
    bind:editable={values.secondEditable}
  />
  <RadioField
    label={t('Play against')}
    help={t('Who takes the second turn.')}
    options={rivals()}
    bind:value={
      () => values.against, (against) => Object.assign(values, facing(values, { against }))
    }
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
    bind:value={
      () => values.opponent, (opponent) => Object.assign(values, facing(values, { opponent }))
    }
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
      () => shownForgetfulness(values, adaptiveLevel),
      (level) => whyForgetfulnessIsShaded(values) ?? (values.forgetfulness = level)
    }
  />
</Group>
