import { Children, isValidElement, type ComponentProps, type ReactElement, type ReactNode } from 'react';

function inside(node: ReactNode): ReactNode[] {
  return isValidElement<{ children?: ReactNode }>(node) ? Children.toArray(node.props.children) : [];
}

function textOf(node: ReactNode): string {
  return typeof node === 'string' ? node : inside(node).map(textOf).join('');
}

/** A Markdown table whose cells know their column, so that a narrow screen can stack them. */
export function Table({ children }: ComponentProps<'table'>): ReactNode {
  const [head, body] = Children.toArray(children);
  const columns = inside(inside(head)[0]).map(textOf);
  return (
    <div className="table-frame">
      <table>
        {head}
        <tbody>
          {inside(body).map((row, index) => (
            <tr key={index}>
              {inside(row).map((cell, column) => (
                <td
                  key={column}
                  data-column={columns[column]}
                  align={(cell as ReactElement<ComponentProps<'td'>>).props.align}
                >
                  <span>{inside(cell)}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
