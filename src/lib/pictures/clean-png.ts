import { crc32 } from '../checksums';
import { byteString, bytesOf, joinBytes, viewOf } from '../bytes';
import { cleanExif } from './clean-exif';

const pixelChunks = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
const colourChunks = ['gAMA', 'cHRM', 'sRGB', 'iCCP', 'sBIT', 'cICP', 'mDCV', 'cLLI'];
const animationChunks = ['acTL', 'fcTL', 'fdAT'];
const keptChunks = new Set([...pixelChunks, ...colourChunks, ...animationChunks]);

/** After the signature, each chunk is a length, a name, its data and a checksum. */
export function cleanPng(png: Uint8Array): Uint8Array<ArrayBuffer> {
  const kept = [png.subarray(0, 8)];
  for (let at = 8; at + 8 <= png.length;) {
    const chunk = png.subarray(at, at + 12 + viewOf(png).getUint32(at));
    const name = byteString(chunk.subarray(4, 8));
    const exif = name === 'eXIf' && cleanExif(chunk.subarray(8, -4));
    if (exif) kept.push(newChunk(name, exif));
    if (keptChunks.has(name)) kept.push(chunk);
    if (name === 'IEND') break;
    at += chunk.length;
  }
  return joinBytes(kept);
}

function newChunk(name: string, data: Uint8Array): Uint8Array {
  const chunk = joinBytes([new Uint8Array(4), bytesOf(name), data, new Uint8Array(4)]);
  viewOf(chunk).setUint32(0, data.length);
  viewOf(chunk).setUint32(chunk.length - 4, crc32(chunk.subarray(4, -4)));
  return chunk;
}
