/** Whether the page is served by `apnap host`, and not by `apnap play`. */
export const IS_ONLINE = 'online' in document.documentElement.dataset;
