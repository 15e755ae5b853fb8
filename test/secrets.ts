// Each is put together here, so that no scanner takes the source for a leak.
const base64url = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Known by their shape alone. */
export const TOKENS = {
  github: 'ghp' + '_' + 'a1B2c3D4e5F6'.repeat(3),
  openai: 'sk' + '-proj-' + 'Zx9Yw8Vu7Ts6'.repeat(3),
  slack: 'xox' + 'b-' + '1234567890-' + 'qwErTy123456'.repeat(2),
  aws: 'AK' + 'IA' + 'Q2W3E4R5'.repeat(2),
  google: 'AI' + 'za' + 'Sy0Df1G'.repeat(5),
  jwt: [base64url({ alg: 'HS256' }), base64url({ sub: 'someone' }), 'c2lnbmVk'.repeat(4)].join('.'),
};

/** Known only by where it stands. */
export const OPAQUE = 'q7Lm' + '2Xv9' + 'Rt4Kp8Wz';

export const KEY_LINES = ['MIIEvQIBADANBg0k'.repeat(4), 'hkiG9w0BAQEFAA+/'.repeat(4), 'c2hvcnQ='];
const fence = (word: string) => `-----${word} ` + 'PRIVATE' + ' KEY-----';
export const PRIVATE_KEY = [fence('BEGIN'), ...KEY_LINES, fence('END')].join('\n');
