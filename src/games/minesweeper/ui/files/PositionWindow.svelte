<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import type { MinesweeperChoices } from '../../store/choices';
  import Board from '../board/Board.svelte';
  import { ShownGame } from '../field/shown-game.svelte';
  import Coach from '../help/Coach.svelte';

  interface Props {
    game: ShownGame;
    choices: MinesweeperChoices;
    onface: () => void;
  }

  const { game, choices, onface }: Props = $props();
</script>

<Board {game} {choices} {onface}>
  {#snippet tools()}
    <Button
      label={t('Hint')}
      help={t('Click for the easiest deduction, and again for the answer.')}
      onpress={() => game.hintPresses++}
    />
    <Button
      label={t('Odds', {}, 'chances of a mine')}
      help={t("Click to show or hide each covered square's chance of a mine.")}
      aria-pressed={game.showsOdds}
      onpress={() => (game.showsOdds = !game.showsOdds)}
    />
  {/snippet}
  <Coach {game} />
</Board>
