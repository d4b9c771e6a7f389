// Takes the README's picture of the page. Its figures are real, so run it on a quiet machine.
import { openSite, settled } from '../tests/browser/site.js';

const site = await openSite();
try {
  const { page, faults } = await site.visit('', {
    viewport: { width: 1560, height: 1170 },
    deviceScaleFactor: 1.25,
  });
  await settled(page);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await site.close();
}
