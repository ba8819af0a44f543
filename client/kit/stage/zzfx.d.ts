declare module "zzfx" {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): ArrayLike<number>;
    playSamples(channels: Float32Array[], volume: number, rate: number): AudioBufferSourceNode;
  };
}
