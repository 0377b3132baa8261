declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string> | false) => void,
    ): void;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (text: string) => void): void;
    on(event: 'error', listener: (error: Error, context: () => { line: number }) => void): void;
    parse(xml: string): void;
  }
}
