import createMdx from '@next/mdx';
import { basePath } from './scripts/steps.mjs';

const withMdx = createMdx({ options: { remarkPlugins: ['remark-gfm'], rehypePlugins: ['rehype-slug'] } });

export default withMdx({
  output: 'export',
  trailingSlash: true,
  basePath: basePath(),
  env: { WIREWALK_BASE_PATH: basePath() },
  devIndicators: false,
  // Otherwise `next dev` writes files of its own into the project.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run lint` checks types; a reader who only wants the site need not wait for that.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname, resolveAlias: { 'tough-cookie': './mocks/no-cookies.ts' } },
});
