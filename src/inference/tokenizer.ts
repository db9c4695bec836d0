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
  return {
    split(text) {
      const { ids, tokens } = tokenizer.encode(text.slice(0, MAX_TEXT_LENGTH));
      return { ids: ids.slice(0, MAX_TOKENS), tokens: tokens.slice(0, MAX_TOKENS) };
    },
    normalise: (text) => tokenizer.normalizer?.normalize(text) ?? text,
  };
}
