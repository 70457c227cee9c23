import { PLACES } from '../places.ts';

export const PATHS = {
  ladder: (page: number): string => `${PLACES.ladder.path}?page=${page}`,
  fighter: (id: number): string => `/fighters/${id}`,
  fight: (id: number): string => `/fighters/${id}/fight`,
  retire: (id: number): string => `/fighters/${id}/retire`,
  recover: (id: number): string => `/fighters/${id}/recover`,
  battle: (id: number): string => `/battles/${id}`,
  record: (id: number): string => `/battles/${id}/record`,
  watch: (id: number): string => `${PLACES.arena.path}?battle=${id}`,
} as const;

/** The key is the link's fragment, which a browser sends to nobody: no log and no Referer can hold it. */
export function recoveryLink(origin: string, id: number, key: string): string {
  return `${origin}${PATHS.recover(id)}#${key}`;
}

/** The key from a pasted link, or the key itself. */
export function keyIn(pasted: string): string {
  return pasted.slice(pasted.indexOf('#') + 1).trim();
}
