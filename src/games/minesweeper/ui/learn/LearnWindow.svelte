<script lang="ts">
  import { tick } from 'svelte';
  import { useWindow } from '../../../../wimp';
  import type { MinesweeperSession } from '../session/session';
  import type { Course } from './course.svelte';
  import LessonList from './LessonList.svelte';
  import LessonView from './LessonView.svelte';

  interface Props {
    session: MinesweeperSession;
    course: Course;
    onplay: () => void;
  }

  const { session, course, onplay }: Props = $props();
  const window = useWindow();
  const usual = { width: 540, height: 600 };
  const { width, height } = $derived(
    window.size ?? {
      width: Math.min(usual.width, window.room.width),
      height: Math.min(usual.height, window.room.height),
    },
  );
  const isLow = $derived(width > 1.4 * height);

  // The button that turned the page has gone, and the focus with it.
  $effect(() => {
    void course.lesson;
    void tick().then(() => document.activeElement === document.body && window.takeFocus());
  });
</script>

<div style:width="{width}px" style:min-height="{height}px">
  {#if course.lesson}
    {#key course.lesson}
      <LessonView {session} {course} id={course.lesson} {isLow} {onplay} />
    {/key}
  {:else}
    <LessonList {course} columns={isLow ? 6 : width < 440 ? 3 : 4} {isLow} {onplay} />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 8px 10px max(10px, var(--corner-tool, 0px));
  }
</style>
