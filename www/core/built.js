/**
 * The address of a file that the build has made.
 * @param {string} name
 */
export const built = (name) => new URL(`pkg/${name}`, document.baseURI).href;
