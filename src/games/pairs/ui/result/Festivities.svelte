<!-- Rays, bunting and confetti. Each is one picture, so that a frame moves only a few layers. -->
<script lang="ts"></script>

<div class="festivities" aria-hidden="true">
  <div class="rays"></div>
  <div class="confetti left"></div>
  <div class="confetti right"></div>
  <div class="stars left"></div>
  <div class="stars right"></div>
  <div class="bunting"></div>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .festivities {
    z-index: -1;
    overflow: hidden;
  }
  .rays {
    background: repeating-conic-gradient(
      at 50% 28%,
      var(--table-ray) 0 7.5deg,
      transparent 0 15deg
    );
  }
  .bunting {
    height: calc(88 * var(--result-unit));
    background: url('art/bunting.svg') 0 0 / auto 100% round no-repeat;
  }
  /* They keep clear of the headline, and repeat a whole number of times, so that no piece is cut. */
  .confetti {
    --clear: 60%;
    bottom: 54%;
    background: url('art/confetti.svg') 0 0 / calc(300 * var(--result-unit)) round;
  }
  .stars {
    --clear: 73%;
    background: url('art/stars.svg') 0 0 / calc(270 * var(--result-unit)) round;
  }
  .left {
    right: var(--clear);
  }
  .right {
    left: var(--clear);
  }
  @container result (aspect-ratio < 1) {
    .confetti,
    .stars {
      --clear: 60%;
      bottom: 68%;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .bunting {
      animation: fall 0.6s ease-out;
    }
    .confetti {
      animation: fall 2.4s cubic-bezier(0.2, 0.6, 0.4, 1);
    }
    .stars {
      animation: fall 3.2s cubic-bezier(0.3, 0.5, 0.4, 1);
    }
    .left {
      --drift: 30%;
    }
    .right {
      --drift: -30%;
    }
  }
  @keyframes fall {
    from {
      transform: translate(var(--drift, 0), -100%);
    }
  }
</style>
