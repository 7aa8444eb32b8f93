/** A class attribute from a fixed part and the names whose condition holds. */
export const classes = (fixed: string, optional: Readonly<Record<string, unknown>>): string =>
  [fixed, ...Object.keys(optional).filter((name) => optional[name])].join(' ');
