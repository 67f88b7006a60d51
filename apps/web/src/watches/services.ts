// The push services, and how a renter gets a key from each.
import type { Channel } from '@ziroom/driver';

export interface Service {
  readonly name: string;
  /** Where its messages arrive. */
  readonly arrives: string;
  readonly steps: readonly string[];
  readonly addressLabel: string;
  /** Set if it may take a secret beside its address. */
  readonly secretLabel?: string;
  readonly remark?: string;
}

export const SERVICES: Readonly<Record<Channel['kind'], Service>> = {
  serverchan: {
    name: 'Server酱',
    arrives: '微信',
    steps: [
      '在浏览器里打开 sct.ftqq.com，用微信扫码登录。',
      '复制以 SCT 或 sctp 开头的 SendKey，粘贴到下面。',
    ],
    addressLabel: 'SendKey',
    remark: '免费的 Turbo 版每天只能发 5 条，测试消息也算在内，所以大约三小时才通知一次。',
  },
  bark: {
    name: 'Bark',
    arrives: 'iPhone',
    steps: [
      '在 App Store 安装 Bark，允许它发通知。',
      '复制首页上以 https://api.day.app/ 开头的地址，整段粘贴到下面。',
    ],
    addressLabel: 'Bark 地址',
  },
  wecom: {
    name: '企业微信',
    arrives: '群机器人',
    steps: ['在一个群的设置里添加群机器人（消息推送）。', '复制它的 Webhook 地址，粘贴到下面。'],
    addressLabel: 'Webhook 地址',
  },
  dingtalk: {
    name: '钉钉',
    arrives: '群机器人',
    steps: [
      '在一个群的设置里添加“自定义”机器人。',
      '安全设置选“加签”；或者选“自定义关键词”，填“自如”。',
      '把 Webhook 地址粘贴到下面。选了加签，再填上以 SEC 开头的密钥。',
    ],
    addressLabel: 'Webhook 地址',
    secretLabel: '加签密钥（没有可不填）',
  },
  feishu: {
    name: '飞书',
    arrives: '群机器人',
    steps: [
      '在一个群的设置里添加“自定义机器人”。要设关键词的话，填“自如”。',
      '把 Webhook 地址粘贴到下面。开了签名校验，再填上它的密钥。',
    ],
    addressLabel: 'Webhook 地址',
    secretLabel: '签名密钥（没有可不填）',
  },
  email: {
    name: '邮箱',
    arrives: 'QQ、163、126',
    steps: [
      '登录网页版邮箱，在设置里开启 SMTP 服务，会得到一个授权码。',
      '在下面填上邮箱和授权码。提醒会从这个邮箱发给它自己。',
    ],
    addressLabel: '邮箱地址',
    secretLabel: '授权码（不是登录密码）',
  },
  ntfy: {
    name: 'ntfy',
    arrives: '安卓、iPhone',
    steps: ['安装 ntfy，订阅一个自己起名的主题。', '在下面填 https://ntfy.sh/ 加上主题名。'],
    addressLabel: '主题地址',
    secretLabel: '访问令牌（没有可不填）',
    remark: '猜到主题名的人都能看到消息，所以请起得长一些。',
  },
  pushplus: {
    name: 'PushPlus',
    arrives: '微信',
    steps: [
      '在浏览器里打开 pushplus.plus，用微信登录，完成实名认证。',
      '复制你的 token，粘贴到下面。',
    ],
    addressLabel: 'token',
    remark: 'PushPlus 的实名认证要付费，认证之前发不出消息。',
  },
};
