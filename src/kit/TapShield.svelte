<!-- For a moment it covers its positioned ancestor, and takes a tap that was meant for the board. -->
<script lang="ts">
  const { milliseconds }: { milliseconds: number } = $props();
</script>

<div style:animation-delay="{milliseconds}ms"></div>

<style>
  /* It waits by a delay, because reduced motion makes every duration nothing. */
  div {
    position: absolute;
    inset: 0;
    transform: scale(0);
    animation: shield 0s backwards;
  }
  @keyframes shield {
    from {
      transform: none;
    }
  }
</style>
