"""The Nicopedia and Nicovideo data sets that NII gives out, read by the Nicopedia BERT paper's rules."""
