// The package ships no types. These are the parts that are used.
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (text: string) => void): this;
    /** Throws at a syntax error. */
    parse(xml: string): void;
  }
}
