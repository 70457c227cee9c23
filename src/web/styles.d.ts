/** A page imports its stylesheet, and Vite builds it. */
declare module '*.css';
