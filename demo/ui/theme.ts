const STORAGE_KEY = 'fieldcurves-theme';
const system = matchMedia('(prefers-color-scheme: dark)');

/** Fires `change` after the theme has changed. */
export const theme = new EventTarget();

/** Storage throws where the browser blocks it; the choice then lasts for the visit. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Follows the system until the button is pressed. */
export function startTheme(toggle: HTMLElement): void {
  let chosen = withStorage((storage) => storage.getItem(STORAGE_KEY));
  const isDark = (): boolean => (chosen ? chosen === 'dark' : system.matches);
  const apply = (): void => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    toggle.textContent = isDark() ? 'Light theme' : 'Dark theme';
    theme.dispatchEvent(new Event('change'));
  };
  toggle.addEventListener('click', () => {
    const next = isDark() ? 'light' : 'dark';
    chosen = next;
    withStorage((storage) => storage.setItem(STORAGE_KEY, next));
    apply();
  });
  system.addEventListener('change', apply);
  apply();
}

const resolved = new Map<string, string>();
theme.addEventListener('change', () => resolved.clear());

/** A colour of the style sheet, in a form that a canvas understands. */
export function colour(name: string): string {
  let value = resolved.get(name);
  if (!value) {
    const probe = document.body.appendChild(document.createElement('span'));
    probe.style.color = `var(--${name})`;
    value = getComputedStyle(probe).color;
    probe.remove();
    resolved.set(name, value);
  }
  return value;
}
