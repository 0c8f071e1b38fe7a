import * as v from 'valibot';

/** One thing that a player can choose: its default, and what it may be. */
export interface Choice<T> {
  initial: T;
  schema: v.GenericSchema<unknown, T>;
  /** It is a fact about this browser, which a restore leaves alone. */
  isLocal?: boolean;
}

export type Declared = Record<string, Choice<unknown>>;

/** The values of a set of declared choices. */
export type Chosen<D extends Declared> = { [Key in keyof D]: D[Key]['initial'] };

export function numberChoice(
  initial: number,
  min: number,
  max: number,
): Choice<number> & { min: number; max: number } {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return { initial, min, max, schema };
}

export function switchChoice(initial: boolean): Choice<boolean> {
  return { initial, schema: v.boolean() };
}

export function textChoice(
  initial: string,
  maxLength: number,
): Choice<string> & { maxLength: number } {
  return { initial, maxLength, schema: v.pipe(v.string(), v.maxLength(maxLength)) };
}

export function listChoice<const T extends string | number>(
  initial: NoInfer<T>,
  options: readonly T[],
): Choice<T> {
  return { initial, schema: v.picklist(options) };
}
