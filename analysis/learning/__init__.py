"""The encoder in torch: its definition, training and export. Importing reviews never loads this."""
