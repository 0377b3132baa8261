declare module 'virtual:pixel-font' {
  const base64: string;
  export default base64;
}
