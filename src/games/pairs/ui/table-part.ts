// What a game needs and a lesson does not. It is fetched as one, before any game is shown, so that
// a result can be seen with the network cut.
export { default as PairsPages } from './PairsPages.svelte';
export * as statistics from './statistics/StatisticsWindow.svelte';
