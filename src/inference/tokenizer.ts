import * as huggingface from "@huggingface/tokenizers";
import { MAX_TEXT_LENGTH, MAX_TOKENS, MODEL_FILES, type ReadModelFile } from "./config.ts";

export interface Tokenizer {
  /** After [CLS], the tokens end to end spell the start of the normalised text. */
  split(text: string): { ids: number[]; tokens: string[] };
  normalise(text: string): string;
}

/** All normalisation is in tokenizer.json, so that training and the product cannot drift apart. */
export async function loadTokenizer(read: ReadModelFile): Promise<Tokenizer> {
  const definition = JSON.parse(new TextDecoder().decode(await read(MODEL_FILES.tokenizer)));
  const tokenizer = new huggingface.Tokenizer(definition, {});
  const { model, normalizer } = tokenizer;
  if (!model || !normalizer) throw new Error(`${MODEL_FILES.tokenizer} lacks its model or its normaliser`);
  const normalise = (text: string) => normalizer.normalize(text);
  const start = tokenizer.encode("").tokens;
  return {
    // `encode` would give the same, a quarter slower: it also looks for added tokens and pairs, and we have none.
    split(text) {
      const tokens = start.concat(model([normalise(text.slice(0, MAX_TEXT_LENGTH))])).slice(0, MAX_TOKENS);
      return { ids: tokens.map((token) => tokenizer.token_to_id(token) ?? model.unk_token_id ?? 0), tokens };
    },
    normalise,
  };
}
