import { signal } from '@preact/signals';

/** Opens the browser's own dialog for installing the app, in the browsers that offer one. */
export const install = signal<(() => Promise<unknown>) | undefined>(undefined);

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** The browser offers installing only once, soon after the page has loaded, so the event is kept. */
export function catchInstallOffer(onInstalled: () => void): void {
  addEventListener('beforeinstallprompt', (event) => {
    install.value = () => {
      install.value = undefined;
      return (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  addEventListener('appinstalled', onInstalled);
}
