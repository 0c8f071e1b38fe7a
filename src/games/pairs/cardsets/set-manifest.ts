import * as v from 'valibot';
import { cardSizeSchema, mostPairsInSet } from './card-set';
import { CardSetError } from './errors';

/** The file that makes a zip or folder one of our own sets. docs/card-sets.md describes it. */
export const manifestName = 'card-set.json';
export const manifestVersion = 1;

const picture = v.object({ file: v.string(), pixelArt: v.optional(v.boolean(), false) });
const text = v.pipe(v.string(), v.maxLength(1000));
const faceEntries = { name: text, sound: v.optional(v.string()) };
const face = v.union([v.object({ ...faceEntries, picture }), v.object({ ...faceEntries, text })]);

const manifestSchema = v.object({
  version: v.literal(manifestVersion),
  name: v.string(),
  cardSize: cardSizeSchema,
  back: v.optional(picture),
  pairs: v.pipe(
    v.array(v.object({ first: face, second: v.optional(face) })),
    v.maxLength(mostPairsInSet, `there are more than ${mostPairsInSet}`),
  ),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;
export type ListedFace = v.InferOutput<typeof face>;
export type ListedPicture = v.InferOutput<typeof picture>;

export function readManifest(json: string | undefined): Manifest {
  let data: unknown;
  try {
    data = JSON.parse(json ?? '');
  } catch {
    throw new CardSetError('The file is damaged or cut short: it is not JSON.');
  }
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(manifestVersion)) }), data)) {
    throw new CardSetError(
      'It was made by a newer Diversions. Reload the page to update, then try again.',
    );
  }
  const { success, output, issues } = v.safeParse(manifestSchema, data);
  if (success) return output;
  throw new CardSetError(
    `It has a mistake at "${v.getDotPath(issues[0]) ?? ''}": ${issues[0].message}.`,
  );
}
