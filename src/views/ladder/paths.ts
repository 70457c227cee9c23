export const PATHS = {
  randomBattle: '/arena/random',
  fighters: '/fighters',
  newFighter: '/fighters/new',
  ladder: (page = 1): string => (page > 1 ? `/ladder?page=${page}` : '/ladder'),
  fighter: (id: number): string => `/fighters/${id}`,
  fight: (id: number): string => `/fighters/${id}/fight`,
  retire: (id: number): string => `/fighters/${id}/retire`,
  recover: (id: number): string => `/fighters/${id}/recover`,
  battle: (id: number): string => `/battles/${id}`,
  record: (id: number): string => `/battles/${id}/record`,
  watch: (id: number): string => `/arena?battle=${id}`,
} as const;

/** The key is the link's fragment, which a browser sends to nobody: no log and no Referer can hold it. */
export function recoveryLink(origin: string, id: number, key: string): string {
  return `${origin}${PATHS.recover(id)}#${key}`;
}
