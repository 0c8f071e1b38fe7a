<script lang="ts">
  import { gradually } from '../../../../kit';
  import { t } from '../../../../lib/words';
  import type { CardSetSummary } from '../../cardsets/card-set';
  import { hasWordLanguage, isBuiltIn, setName } from '../../store/built-in-sets';
  import { pairsChoices } from '../../store/choices';
  import type { PairsSession } from '../../store/pairs-types';
  import LanguageTiles from './LanguageTiles.svelte';
  import makeASet from './make-a-set.svg';
  import SetCover from './SetCover.svelte';
  import Tile from './Tile.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    session: PairsSession;
    mostAcross: number;
    bare: boolean;
  }

  const { session, mostAcross, bare }: Props = $props();
  const group = $props.id();

  const rank = ({ id }: CardSetSummary): number =>
    id === pairsChoices.cardSet.initial ? 0 : isBuiltIn(id) ? 1 : 2;
  const sets = $derived(session.own.all.toSorted((a, b) => rank(a) - rank(b)));
  const atOnce = 24;
  const drawn = gradually(() => sets.length, atOnce);
</script>

<Tiles title={t('Cards')} count={sets.length + 1} {mostAcross} {bare}>
  {#each sets.slice(0, drawn()) as set, place (set.id)}
    <Tile
      {group}
      label={setName(set)}
      help={t('Click to play with the card set "{name}".', { name: setName(set) })}
      chosen={set.id === session.choices.current.cardSet}
      onpick={() => session.choices.save({ cardSet: set.id })}
    >
      {#key set.revision}<SetCover {set} {place} isLazy={place >= atOnce} />{/key}
    </Tile>
  {/each}
  <Tile
    label={t('Make a set')}
    help={t('Click to make a card set of your own, from pictures, words and sounds.')}
    onpick={() => session.task.use(() => session.openWindow('editor'))}
  >
    <div class="blank"><img src={makeASet} alt="" /></div>
  </Tile>
</Tiles>
{#if hasWordLanguage(session.choices.current.cardSet)}
  <LanguageTiles choices={session.choices} {mostAcross} inset={!bare} />
{/if}

<style>
  .blank {
    display: grid;
    place-items: center;
    place-self: stretch;
    border: 2px dashed var(--shaded);
    border-radius: 6px;
  }
  img {
    width: 88cqmin;
  }
</style>
