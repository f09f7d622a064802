// @ts-expect-error: this part of the package has no types.
import watchHasSelectors from "css-has-pseudo/browser";

watchHasSelectors(document);
