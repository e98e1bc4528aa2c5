import { type BillPart, composeBill } from "../../amendment/bill/compose.ts";
import { COMMENCEMENTS, TRANSITIONS, USUAL_FRAME } from "../../amendment/bill/form.ts";
import { printBlock } from "../../amendment/comparison.ts";
import { NO_OUTSIDE_HELP } from "../../editor/typing.ts";
import { Select } from "../controls/select.tsx";
import type { FilledForm } from "./bill-form.ts";
import { useBillWording } from "./bill-wording.ts";

interface FormProps {
  readonly form: FilledForm;
  onChange(fields: FilledForm): void;
}

type TextField = Exclude<keyof FilledForm, "commencement" | "transitions" | "method">;

function keepPrivate(field: HTMLElement | null): void {
  for (const [name, value] of Object.entries(NO_OUTSIDE_HELP)) field?.setAttribute(name, value);
}

interface FieldProps extends FormProps {
  readonly name: TextField;
  readonly type?: "text" | "date" | "number";
  readonly rows?: number;
  readonly example?: string;
}

function Field({ form, onChange, name, type = "text", rows, example }: FieldProps) {
  const shared = {
    ref: keepPrivate,
    lang: "ja",
    autoComplete: "off",
    placeholder: example,
    value: form[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of two controls.
    <label className="field">
      {useBillWording().fields[name]}
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input type={type} min={type === "number" ? 1 : undefined} {...shared} />
      )}
    </label>
  );
}

export function MethodChoice({ form, onChange }: FormProps) {
  const { method, methods } = useBillWording();
  const options = Object.entries(methods);
  return (
    <Select
      label={method}
      value={form.method || "instructions"}
      options={options}
      onChange={(chosen) => onChange({ method: chosen })}
    />
  );
}

function SupplementFields(props: FormProps) {
  const wording = useBillWording();
  const { commencement = "day", transitions = [] } = props.form;
  return (
    <>
      <Select
        label={wording.commencement}
        value={commencement}
        options={COMMENCEMENTS.map((one) => [one, wording.commencements[one]] as const)}
        onChange={(chosen) => props.onChange({ commencement: chosen })}
      />
      {(commencement === "day" || commencement === "retroactive") && (
        <Field {...props} name="day" type="date" />
      )}
      {(commencement === "counted" || commencement === "delegated") && (
        <Field {...props} name="months" type="number" />
      )}
      <fieldset className="field">
        <legend>{wording.transition}</legend>
        {TRANSITIONS.map((one) => (
          <label key={one} className="checkbox">
            <input
              type="checkbox"
              checked={transitions.includes(one)}
              onChange={({ target }) =>
                props.onChange({
                  transitions: target.checked
                    ? [...transitions, one]
                    : transitions.filter((other) => other !== one),
                })
              }
            />
            {wording.transitions[one]}
          </label>
        ))}
      </fieldset>
      {transitions.includes("application") && <Field {...props} name="subject" example="使用" />}
    </>
  );
}

interface FieldsProps extends FormProps {
  /** True if an ordinance is among the bills, which alone has a frame. */
  readonly hasFrame: boolean;
  /** False if there are several bills, which cannot share a title. */
  readonly hasTitle: boolean;
  readonly hasOwnSupplement?: boolean;
}

/** The short form. It asks only for what the bills beside it will show. */
export function BillFields({ hasFrame, hasTitle, hasOwnSupplement, ...props }: FieldsProps) {
  const wording = useBillWording();
  return (
    <div className="stack bill-fields">
      {hasFrame && (
        <>
          <div className="field-row">
            <Field {...props} name="number" />
            <Field {...props} name="submitted" type="date" />
          </div>
          <Field {...props} name="submitter" example="○○市長　○○　○○" />
        </>
      )}
      {hasOwnSupplement ? <p className="note">{wording.ownSupplement}</p> : <SupplementFields {...props} />}
      {hasFrame && <Field {...props} name="reason" rows={2} example="使用料の額を改める" />}
      {(hasFrame || hasTitle) && (
        <details>
          <summary>{wording.more}</summary>
          <div className="stack">
            {hasTitle && <Field {...props} name="title" />}
            {hasFrame && (
              <>
                <Field {...props} form={{ frame: props.form.frame || USUAL_FRAME }} name="frame" rows={11} />
                <p className="note">{wording.frameHelp}</p>
              </>
            )}
          </div>
        </details>
      )}
    </div>
  );
}

interface PreviewProps {
  readonly parts: readonly (Pick<BillPart, "title" | "kind" | "numerals"> & Partial<BillPart>)[];
  readonly form: FilledForm;
  readonly cause?: string;
}

/** All that a bill's file holds, but with each law's amendment cut short, since that is shown elsewhere. */
export function BillPreview({ parts, form, cause }: PreviewProps) {
  const cut = parts.map((part) => ({
    ...part,
    blocks: part.blocks ? [...part.blocks.slice(0, 1), "　……"] : [`　${part.title}……`],
    unsaid: [],
  }));
  const text = composeBill(cut, form, cause).flatMap(printBlock).join("\n");
  return (
    <p className="bill-preview" lang="ja">
      {text
        .replace(/^　{12,}/gm, "　".repeat(12))
        .split(/(○+)/)
        // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have no identity.
        .map((piece, i) => (i % 2 ? <mark key={i}>{piece}</mark> : piece))}
    </p>
  );
}
