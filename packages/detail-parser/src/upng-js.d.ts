declare module 'upng-js' {
  interface Decoded {
    width: number;
    height: number;
  }
  const UPNG: {
    decode(file: ArrayBufferLike): Decoded;
    toRGBA8(image: Decoded): ArrayBuffer[];
    encode(
      frames: ArrayBufferLike[],
      width: number,
      height: number,
      colours: number,
      delays?: number[],
      noPalette?: boolean,
    ): ArrayBuffer;
  };
  export default UPNG;
}
