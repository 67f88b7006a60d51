// Declared by the file's name, so that it cannot clash with another declaration of 'upng-js'.
declare module 'upng-js/UPNG.js' {
  const UPNG: {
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
