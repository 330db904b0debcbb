/** What passes between the build, the service worker and the page. */

export interface Asset {
  /** From the page's folder. */
  readonly path: string;
  /** The hash of its content, as Subresource Integrity writes it. */
  readonly integrity: string;
  /** Whether it is kept only once it has been used. */
  readonly isOptional: boolean;
}

/** The worker answers each, on the port that came with it, with the paths of the files that it does not yet keep. */
export type Request = 'missing' | 'take_over';
