import envPaths from 'env-paths';

/** The user's own folders for Tiltyard, by the custom of each system. */
export const folders: { readonly data: string; readonly config: string } = envPaths('tiltyard', { suffix: '' });
