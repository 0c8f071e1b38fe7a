// All that a game may use of the kit. docs/architecture.md shows how.
export { defineGame } from './define-game';
export type { FieldsProps, GameDefinition, Session, ViewProps } from './game-definition';
export { default as GameFrame } from './GameFrame.svelte';
export { default as Grid } from './Grid.svelte';
export { LiveGame, type Progress } from './live-game.svelte';
export { replay } from './replay';
export type { Recording, Rules, Timed } from './rules';
export { default as TapShield } from './TapShield.svelte';
