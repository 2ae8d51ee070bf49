import type { ReactNode } from 'react';

interface FileButtonProps {
  onFile: (file: File) => void;
  takesMany?: boolean;
  children: ReactNode;
}

export function FileButton({ onFile, takesMany, children }: FileButtonProps): ReactNode {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        className="unseen"
        multiple={takesMany}
        onChange={({ target }) => {
          for (const file of target.files ?? []) onFile(file);
          // The same file may be chosen again, once it has been corrected.
          target.value = '';
        }}
      />
    </label>
  );
}
