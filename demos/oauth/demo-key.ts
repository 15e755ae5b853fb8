import type { Keys } from '@/mocks/oauth/setting';

const publicKey = {
  kty: 'RSA',
  n: 'tw9Fy8iNkSO0b9jG9w8__oj83u_clINX690uoos1YC4XskqRufv8h-HJPhpX4lfXwmJVzu8Iw_fWwLA-u44EHxgzGAIyKWpaQ8Hf6Ix6JamxWRXsb_5J6maREcDXcjNvsE7l0JoO0jpbVs828bHyV-TDha-I_RVRH4MuOxKEUzCT25V8lDNc3gqydCIy0_P0yUoqR74-iBbibaiRjp2Ji5ebP14y_jJACHB9IvVfx5pQEWOPFlL8sSkBy6MmDUyZhIIfAi-W2Na43sFsvWlnKU4j8h3GjhhrEG82tElt40m8nr1JsOQGIXeNl4GobQwqWCyv8UDwwWhxAPEn54wwWw',
  e: 'AQAB',
};

/** No secret: it signs only inside a run, so that the run repeats. The real port makes a key of its own. */
export const DEMO_KEYS: Keys = {
  publicKey,
  privateKey: {
    ...publicKey,
    d: 'AabwCLhj-VrTRYabliaw0OVmRPiKivUeGcAtRbPfIIPjk-0mOfCKp3FsWaoREPt7Ca4SDHL84t03FI2Tto-_9HBreNP_cge1SehTW2Vk5eIeccMdKDjLSoPfQbLT2IrwbgqmHJX6jVTDGO-aFTVmdKWujx9gkexsqSMUWEQjDIWsEPQFSweaDLNTgoM_qEUf7oUONv675VY0LB6cTTHDRW-A4siCt5Sfj9i-Wu4XfcbqVTt8hz6PDT-iT0D_6lYaDPqEnFjD_YHFFQiM0yZbkaGat_Pl1qIVZY2tY66blWvG3_p5d-sO6T3vK7lQ71k-Sv2KdCrpVr90Uk36Nz_KAQ',
    p: '4_oWQ5GJkpHCmR1QOAmu4aEloqqpnoQgQ7jSyqwXsG5zrEnMwV2K4CdvDGGVx4KWhwGj40HiMsP5m4i9AmNeluFrXTStnNes4o8uMO46PQN9zF0sSBjMZAIxmzPaSi59eXtT1KcFbUAesqyjS_BsjICUGTEGD_6hsKuK5u6rcWE',
    q: 'zY--E8tzpzHymQFBOl0XSA6rXif7IsFD_X-xH0PZ5xSNde72P38BiroXr8zWWh2J2uM3o0LUjlaOAPFdnJB47EwpsMAZuPaXSclUGlooGf5o4_NDPlgDpZFpWOS8GH-FJrxV5vXnpRmm7khg2J7_viyATYcy9Fs_iVNADjvgbzs',
    dp: 'i2QTDtdCvZpf2IzCyrCo_A4y28Xrlh-FNsMgJ4mXpmmyUkqBZk2Sp0GVNYXJNcaT0RJgqYhUDOQkj0PJBVfKswg7RC78ZCS-8XvIK2TNuRaUaUsi0yZOemuY9yN6Odc5IvkUJbbFq6oD2w2RftIPHM1VQB3obgkrxcDtWgveSaE',
    dq: 'tt2BzWA3YWxYkW6BVWdM98g9AMT2b0OYtWGr8tFMfnpVIa3UGEZm27-SpMzHf2E5qqRpcW5ZYspzBzmw-j-3oxZaHCe4eke77GMS02KSvBULwIU-s65eiCKkofTRs8V1cTEoBg-J4-C_FMkEhpBjmA1EkjOMy76E9ig-Gqt_i9M',
    qi: 'KPhFxSZzE6uWYhZzQ0lFfqR2nj36duzjNu46it0UOnKUjnWdix0jdC-eEPSfMWHFhfs89Rk9CIfWQL-MqxOAKPlsQUpwRJ_3ECH4wuwPyk4Xn_2uRSU_1D1cL6VakCnd1ywlTEzCkmCkuPYLDXbrAnVoT9CSOMPPdYAv2yiTDbw',
  },
};
