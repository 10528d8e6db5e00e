// Signing out of a space reloads its other tabs, which would go on showing what is in it.

export const otherTabs = new BroadcastChannel(document.baseURI);
otherTabs.onmessage = () => location.reload();
