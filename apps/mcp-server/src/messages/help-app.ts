// What --help prints for app.
import type { Language } from '@ziroom/core';

type AppHelp = Record<'command' | 'noOpen' | 'demo' | 'port', string>;

export const APP_HELP: Readonly<Record<Language, AppHelp>> = {
  en: {
    command: 'find a home in your browser, on a page in Chinese that only this computer can open',
    noOpen: 'print the address, and open no browser',
    demo: 'try it on invented rooms; nothing is kept or scheduled',
    port: 'the port to listen on; 0 picks a free one',
  },
  zh: {
    command: '在浏览器里找房；页面只有这台电脑能打开',
    noOpen: '只显示地址，不打开浏览器',
    demo: '用虚构的房源试用；不保留数据，也不会定时检查',
    port: '使用的端口；0 表示任选一个空闲的',
  },
};
