// The site in one browser, for the tests of a `describe` block.
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { BrowserName } from './launch.js';
import { openSite, type Site } from './site.js';

/** Opens the site before the block's tests and closes it after them. A test fails if its last visit leaves `faults`. */
export function visitorIn(browser: BrowserName) {
  const visitor = {
    site: undefined as unknown as Site,
    faults: [] as string[],
    async visit(...given: Parameters<Site['visit']>): Promise<Page> {
      const opened = await visitor.site.visit(...given);
      visitor.faults = opened.faults;
      return opened.page;
    },
  };
  beforeAll(async () => {
    visitor.site = await openSite(undefined, browser);
  });
  afterAll(() => visitor.site.close());
  afterEach(() => expect(visitor.faults).toEqual([]));
  return visitor;
}
