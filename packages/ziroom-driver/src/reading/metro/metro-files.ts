// The metro networks that are downloaded: one commit of a public repository, file by file.
import { createHash } from 'node:crypto';
import type { City } from '@ziroom/list-parser';

const REPOSITORY = 'kevin7261/adapt-metro-data';
const COMMIT = '4bfbb9aa2ef8a481085bc725606ea78aca79e2c1';
/** Each has been blocked in mainland China at times. The hashes make any of them safe. */
const JSDELIVR_HOSTS = ['cdn', 'fastly', 'gcore', 'testingcf'];

const FILES: Readonly<Record<string, { slug: string; bytes: number; sha256: string }>> = {
  北京: {
    slug: 'beijing',
    bytes: 311_867,
    sha256: '19ce882776a4ee0d53261aad744d70298d0e1b7534ac4b239ed2068bf5c6d353',
  },
  上海: {
    slug: 'shanghai',
    bytes: 350_683,
    sha256: '9842f604cb50f17508cc4f38d348bbb422bece774f9d6cbde6ac9fd669ebff9d',
  },
  深圳: {
    slug: 'shenzhen',
    bytes: 321_554,
    sha256: 'bf4f744c66aa80087ade5320b50c647c3201872b788e124222b8e0da19c9e2ea',
  },
  杭州: {
    slug: 'hangzhou',
    bytes: 232_867,
    sha256: 'b3be15ef80ea0c19c6f3ecc1b4fd4854f2278297076ede2ef3e0ede71ebb6523',
  },
  南京: {
    slug: 'nanjing',
    bytes: 176_028,
    sha256: '9c39796fc3f75ebb04a3fcd895cf910e63282684181d54467e3192980b064027',
  },
  成都: {
    slug: 'chengdu',
    bytes: 300_665,
    sha256: '2c1e4006740a6f7dcd1db09b13d2260581aec1918f140505fd1d7cb89e9d2040',
  },
  武汉: {
    slug: 'wuhan',
    bytes: 219_870,
    sha256: '500ea790cc14220229cc3eeee00f0af904c5c97f45d8cfada04a2e0d944809e8',
  },
  广州: {
    slug: 'guangzhou',
    bytes: 246_093,
    sha256: '6cc2407fffa7773f8cfa4b125a941895d20519b74690795f9ccd51fa18345eae',
  },
  天津: {
    slug: 'tianjin',
    bytes: 177_619,
    sha256: 'ca4d44183a919ea13f0a328dd5b0d0846cdae1e941df1745a6bcd94f5b843d38',
  },
  苏州: {
    slug: 'suzhou',
    bytes: 181_795,
    sha256: 'd532f7cc0f6428dc327e202c0ab10937f9a2e6695e4e42d56c5d618fa2bb3389',
  },
};

export interface MetroFile {
  readonly name: string;
  readonly bytes: number;
  readonly sha256: string;
  /** Where it is published. */
  readonly urls: readonly string[];
}

export function metroFileOf(city: City): MetroFile {
  const facts = FILES[city.name];
  if (!facts) {
    throw new Error(`No metro file is listed for ${city.name}`);
  }
  const folder = `as-chn-${facts.slug}`;
  const name = `${folder}-1-raw-maps-source.geojson`;
  const path = `metro/maps/${folder}/${folder}/1-raw-maps/source/${name}`;
  const urls = [
    `https://raw.githubusercontent.com/${REPOSITORY}/${COMMIT}/${path}`,
    ...JSDELIVR_HOSTS.map(
      (host) => `https://${host}.jsdelivr.net/gh/${REPOSITORY}@${COMMIT}/${path}`,
    ),
  ];
  return { name, bytes: facts.bytes, sha256: facts.sha256, urls };
}

export function isIntact(file: MetroFile, content: Uint8Array): boolean {
  return (
    content.length === file.bytes &&
    createHash('sha256').update(content).digest('hex') === file.sha256
  );
}
