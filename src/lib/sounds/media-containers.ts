// What is used of Mediabunny. scripts/shared-libraries-plugin.js builds it once for all workers.
export { ADTS, BlobSource, FLAC, Input, MP3, MP4, OGG, WEBM } from 'mediabunny';
export { BufferTarget, EncodedAudioPacketSource, EncodedPacketSink, Output } from 'mediabunny';
export { AdtsOutputFormat, FlacOutputFormat, Mp3OutputFormat, Mp4OutputFormat } from 'mediabunny';
export { OggOutputFormat, WebMOutputFormat } from 'mediabunny';
