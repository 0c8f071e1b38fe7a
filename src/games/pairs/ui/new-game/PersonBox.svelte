<!-- One person's face and name. Each is kept as it is picked, so no button has to be read. -->
<script lang="ts" module>
  import type { WindowDescription } from '../../../../kit';
  import { t } from '../../../../lib/words';
  import { Dialogue, WritableField, type DialogueButton } from '../../../../wimp';
  import type { Seat } from '../../rules/players';
  import { faceChoices, nameChoices, pairsChoices, type PairsChoices } from '../../store/choices';
  import { nameIn, usualNames, withoutPerson } from '../../store/chosen-players';
  import type { PairsSession } from '../../store/pairs-types';
  import { playerName, storedName } from '../../store/player-names';
  import { faceOf, personFaces } from '../characters/faces';
  import Portrait from '../characters/Portrait.svelte';
  import Tile from './Tile.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    choices: PairsChoices;
    seat: Seat;
  }

  export const describe = (
    { choices }: PairsSession,
    { seat }: { seat: Seat },
  ): WindowDescription<Props> => ({
    kind: 'dialogue',
    title: () => t('Face and name'),
    help: () => t('Here a player picks a face, and may type a name.'),
    props: { choices, seat },
    transient: true,
  });
</script>

<script lang="ts">
  const { choices, seat }: Props = $props();
  const group = $props.id();

  const chosen = $derived(choices.current);
  const faces = $derived(faceChoices.map((key, n) => faceOf({ face: chosen[key] }, n).id));

  let typed: string | undefined = $state();

  function rename(name: string): void {
    typed = name;
    choices.save({ [nameChoices[seat]]: storedName(name.trim()) || usualNames[seat] });
  }

  /** Whoever had that face takes this player's old one, so that no two look alike. */
  function pickFace(face: string): void {
    const other = faceChoices[faces.indexOf(face)];
    choices.save({ ...(other && { [other]: faces[seat] }), [faceChoices[seat]]: face });
  }

  const remove: DialogueButton = $derived({
    label: t('Remove'),
    help: t('Click to play without this person.'),
    action: () => choices.save(withoutPerson(chosen, seat, faces)),
  });
  const done: DialogueButton = $derived({
    label: t('OK'),
    help: t('Click to go back, with this face and name.'),
  });
  const mayLeave = $derived(chosen.against === 'person' && chosen.people > pairsChoices.people.min);
</script>

<Dialogue buttons={mayLeave ? [remove, done] : [done]}>
  <div class="faces">
    <Tiles
      title={t('Face', {}, 'portrait of a player')}
      count={personFaces.length}
      mostAcross={4}
      bare
    >
      {#each personFaces as { id, name } (id)}
        <Tile
          {group}
          label={name}
          caption=""
          help={t('Click to play with this face.')}
          chosen={id === faces[seat]}
          onpick={() => pickFace(id)}
        >
          <Portrait player={{ face: id }} mood={id === faces[seat] ? 'pleased' : 'calm'} />
        </Tile>
      {/each}
    </Tiles>
  </div>
  <WritableField
    label={t('Name')}
    help={t('What this player is called, beside the board and in Statistics.')}
    width={220}
    maxLength={pairsChoices.firstName.maxLength}
    bind:value={() => typed ?? playerName(nameIn(chosen, nameChoices[seat])), rename}
  />
</Dialogue>

<style>
  .faces {
    --tile-gap: 9px;
    --least-picture: 60px;
    width: 330px;
    max-width: 100%;
    padding: 4px 0 6px;
  }
</style>
