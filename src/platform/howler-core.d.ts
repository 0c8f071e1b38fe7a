// The build without spatial audio has no types of its own.
declare module 'howler/dist/howler.core.min.js' {
  export { Howl, Howler } from 'howler';
}
