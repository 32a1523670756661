import { Search } from "lucide-react";

const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "")
    .toLowerCase()
    .replaceAll("ß", "ss");

/** A test for a text that has all of the query's words, whatever their case and accents. */
export function matching(query: string): (text: string) => boolean {
  const words = plain(query).split(/\s+/);
  return (text) => {
    const searched = plain(text);
    return words.every((word) => searched.includes(word));
  };
}

type SearchBoxProps = {
  label: string;
  query: string;
  /** Says how many were found. */
  found: string;
  onChange: (query: string) => void;
};

export function SearchBox({ label, query, found, onChange }: SearchBoxProps) {
  return (
    <div className="field search-box">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        value={query}
        onChange={({ target }) => onChange(target.value)}
      />
      <span className="soft" aria-live="polite">
        {query.trim() && found}
      </span>
    </div>
  );
}
