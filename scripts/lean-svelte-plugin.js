/** Svelte's switches for server rendering and for modes that we never turn on. */
const switches =
  'hydrating|hydrating_data|(?:async_mode|legacy_mode|tracing_mode|custom_renderers)_flag';

/** Makes the switches constant, so that the code behind them is left out of the build. */
export function leanSveltePlugin() {
  return {
    name: 'lean-svelte',
    apply: 'build',
    transform: {
      filter: { id: /svelte\/src\/internal\/(flags\/index|client\/dom\/hydration)\.js$/ },
      handler: (code) => ({
        code: code
          .replace(new RegExp(`export let (${switches}) = false`, 'g'), 'export const $1 = false')
          .replace(new RegExp(`^\\t(${switches}) = .*;$`, 'gm'), ''),
        map: null,
      }),
    },
  };
}
