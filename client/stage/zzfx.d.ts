declare module "zzfx" {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    play(...parameters: number[]): AudioBufferSourceNode;
  };
}
