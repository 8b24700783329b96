/** The files in `tfjs-core/dist` import each other without `.js`, which a bundler accepts and Node does not. */
import { registerHooks } from 'node:module';

const UNBUNDLED = /tfjs-core\/dist\/(?!tf-core)/;

registerHooks({
  resolve(specifier, context, next) {
    const isInside = specifier.startsWith('.') && UNBUNDLED.test(context.parentURL ?? '');
    const lacksExtension = (isInside || UNBUNDLED.test(specifier)) && !specifier.endsWith('.js');
    return next(lacksExtension ? `${specifier}.js` : specifier, context);
  },
});
